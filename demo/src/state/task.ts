// The page's side of long work in a worker. serve-task.ts is the worker's side.

import { type Signal, useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Report } from './serve-task.js';
import { kept } from './storage.js';

export interface TaskState<Request, Value> {
  /** A run is `interrupted` if the page was reloaded or left while it went on. */
  status: 'idle' | 'running' | 'done' | 'cancelled' | 'interrupted' | 'failed';
  /** What the latest run was asked for. */
  request?: Request;
  /** What the work last yielded. It outlives a cancellation. */
  value?: Value;
  problem?: string;
}

interface TaskControls<Request> {
  /** Drops any run in progress, and starts another. */
  start(request: Request): void;
  cancel(): void;
}

export type Task<Request, Value> = TaskState<Request, Value> & TaskControls<Request>;

/** Each run has a worker of its own, so cancelling stops it even in the middle of a WebAssembly call. */
function controlsOf<Request, Value>(
  state: Signal<TaskState<Request, Value>>,
  createWorker: () => Worker,
): TaskControls<Request> {
  let running: Worker | undefined;
  function end(status: TaskState<Request, Value>['status'], problem?: string) {
    if (!running) return;
    running.terminate();
    running = undefined;
    state.value = { ...state.peek(), status, problem };
  }
  function start(request: Request) {
    running?.terminate();
    const worker = createWorker();
    running = worker;
    worker.onmessage = ({ data }: MessageEvent<Report<Value>>) => {
      if (running !== worker) return;
      if (data.status === 'running') state.value = { ...data, request };
      else end(data.status, data.problem);
    };
    worker.onerror = (event) => end('failed', event.message || 'The worker could not start.');
    worker.postMessage(request);
    state.value = { status: 'running', request };
  }
  return { start, cancel: () => end('cancelled') };
}

/** A task that ends when its component is removed. */
export function useTask<Request, Value>(createWorker: () => Worker): Task<Request, Value> {
  const state = useSignal<TaskState<Request, Value>>({ status: 'idle' });
  const controls = useMemo(() => controlsOf(state, createWorker), []);
  useEffect(() => controls.cancel, []);
  return { ...state.value, ...controls };
}

/** A task that goes on while other views are open, and whose outcome outlasts a reload. */
export function keptTask<Request, Value>(key: string, createWorker: () => Worker) {
  const state = kept<TaskState<Request, Value>>(key, { status: 'idle' });
  if (state.peek().status === 'running') state.value = { ...state.peek(), status: 'interrupted' };
  return { state, ...controlsOf(state, createWorker) };
}
