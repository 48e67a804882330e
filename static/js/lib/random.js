// Plain HTTP has no crypto.randomUUID.
export const randomId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
