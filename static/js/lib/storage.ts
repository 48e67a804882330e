// Storage can be switched off. Then things last only as long as the page.
export function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function writeStored(key, value) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
  } catch {
    // As above.
  }
}

// Items with an `id` that outlast a reload. Each write leaves those of other tabs as they are.
export function storedList(key) {
  const items = readStored(key) ?? [];
  const write = (change) => {
    const changed = change(readStored(key) ?? []);
    writeStored(key, changed.length ? changed : null);
  };
  return {
    items,
    save(item) {
      if (!items.includes(item)) items.push(item);
      write((stored) => [...new Map([...stored, item].map((each) => [each.id, each])).values()]);
    },
    remove(item) {
      if (items.includes(item)) items.splice(items.indexOf(item), 1);
      write((stored) => stored.filter(({ id }) => id !== item.id));
    },
  };
}
