// What the browser remembers. Storage can be forbidden or full; the page then works, and forgets.

function store(kind) {
  return {
    get(key) {
      try {
        return window[kind].getItem(`caiwen.${key}`);
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        if (value) window[kind].setItem(`caiwen.${key}`, value);
        else window[kind].removeItem(`caiwen.${key}`);
      } catch {
        // forgotten
      }
    },
  };
}

export const device = store("localStorage");
export const tab = store("sessionStorage");
