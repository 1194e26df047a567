// The part of fourfold that a rewritten library needs from the start. It is in a page's initial JavaScript, so it
// holds no arithmetic.

import { registerStandIn, type StandInStatus } from '../secp256k1/stand-ins.js';
import type * as FastPaths from './fast-paths.js';

/** Identifies an installed copy of a library. */
export type Copy = Pick<StandInStatus, 'replaces' | 'version' | 'path'>;

/** Why a copy runs its own code. */
export type Obstacle = Pick<StandInStatus, 'reason' | 'cause'>;

/** Gives a copy's fast paths, or undefined while they are not available. */
export type Accessor = () => object | undefined;

/**
 * The accessor for each of secp256k1's classes in @noble/curves. All Weierstrass curves share their source, and
 * the others find no entry here. The rewritten source lists every point class that it makes, with no accessor.
 */
export const accessors = new WeakMap<object, Accessor | undefined>();

/** Lists a copy in `standIns()` that runs its own code. */
export function report(copy: Copy, reason: string): void {
  registerStandIn(() => ({ ...copy, running: 'original', reason }));
}

/**
 * Makes the function with which a rewritten library asks for its fast paths, and lists itself in `standIns()`.
 * @param load Gives the module of the fast paths, or the reason why it is not available yet.
 */
export function createAttach(load: () => typeof FastPaths | Obstacle) {
  return (copy: Copy, context: FastPaths.Context): Accessor | undefined => {
    const sharedClasses = copy.replaces.startsWith('@noble/curves') && (context as FastPaths.NobleContext);
    if (sharedClasses && !accessors.has(sharedClasses.Point)) {
      report(copy, 'some of its files were loaded without the hook');
      return undefined;
    }

    registerStandIn(() => {
      const loaded = load();
      const obstacle = 'obstacle' in loaded ? loaded.obstacle() : loaded;
      return { ...copy, running: obstacle ? 'original' : 'fourfold', ...obstacle };
    });

    let paths: object | undefined;
    const accessor = () => {
      if (paths === undefined) {
        const loaded = load();
        if ('obstacle' in loaded) paths = loaded.fastPathsFor(context);
      }
      return paths;
    };
    if (sharedClasses) accessors.set(sharedClasses.Point, accessor).set(sharedClasses.Signature, accessor);
    return accessor;
  };
}
