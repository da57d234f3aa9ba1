// Browsers withhold `randomUUID` from a page served over plain HTTP, where typed requests still need their ids.
crypto.randomUUID ??= () => {
  const hex = (digits: number): string =>
    Array.from(crypto.getRandomValues(new Uint8Array(digits)), (byte) => (byte % 16).toString(16)).join('');
  return `${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${hex(12)}`;
};
