// Defines the browser globals that JavaScriptCore's shell lacks. Its random numbers are only fit for tests and benchmarks.

Object.assign(globalThis, {
  console: { log: print, error: print },
  crypto: {
    getRandomValues(/** @type {Uint32Array} */ array) {
      for (let index = 0; index < array.length; index++) array[index] = Math.random() * 2 ** 32;
      return array;
    },
  },
  TextEncoder: class {
    encode = (/** @type {string} */ text) =>
      Uint8Array.from(unescape(encodeURIComponent(text)), (letter) => letter.charCodeAt(0));
  },
  TextDecoder: class {
    decode = (bytes = new Uint8Array()) =>
      decodeURIComponent(Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''));
  },
});
