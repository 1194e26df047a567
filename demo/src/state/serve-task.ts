// The worker's side of long work. task.ts is the page's side.

export type Report<Value> =
  { status: 'running'; value: Value } | { status: 'done' | 'failed'; problem?: string };

/** Runs `work` on the page's request, and sends the page each value that it yields. */
export function serveTask<Request, Value>(
  work: (request: Request) => Iterable<Value> | AsyncIterable<Value>,
) {
  const report = (message: Report<Value>) => self.postMessage(message);
  self.onmessage = async ({ data }: MessageEvent<Request>) => {
    try {
      for await (const value of work(data)) report({ status: 'running', value });
      report({ status: 'done' });
    } catch (error) {
      report({ status: 'failed', problem: (error as Error).message });
    }
  };
}
