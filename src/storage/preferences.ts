/** Small settings. A browser may refuse to store them, and then they simply last for one visit. */
export const preferences = forgiving(() => localStorage);

/** Small settings that belong to one tab. */
export const tabPreferences = forgiving(() => sessionStorage);

function forgiving(storage: () => Storage): Pick<Storage, 'getItem' | 'setItem'> {
  return {
    getItem(name) {
      try {
        return storage().getItem(`hotplate.${name}`);
      } catch {
        return null;
      }
    },
    setItem(name, value) {
      try {
        storage().setItem(`hotplate.${name}`, value);
      } catch {
        // Losing a setting loses none of the user's work.
      }
    },
  };
}
