// Lets a module tell the ones that import it that something happened, without importing them.
export function createSignal() {
  const listeners = [];
  return {
    listen: (listener) => listeners.push(listener),
    emit: (value) => listeners.forEach((listener) => listener(value)),
  };
}
