// What Streamlit uses without asking, and Safari 16.4 or Chrome 105 lacks. Newer browsers keep their own.
{
  const provide = (owner, name, value) =>
    name in owner || Object.defineProperty(owner, name, { value, writable: true, configurable: true });

  provide(Object.getPrototypeOf(Object.getPrototypeOf([].keys())), "toArray", function () {
    return Array.from(this);
  });
  provide(Array.prototype, "toSorted", function (compare) {
    return Array.from(this).sort(compare);
  });

  // The flag v is the flag u with more ways to write a class. Streamlit uses one of them: [A--B], "A but not B".
  const withoutSubtraction = (pattern) => {
    const [, kept, dropped] = /^\[(.+)--(\\\w\{\w+\}|\\.)\]$/.exec(pattern) ?? [];
    return kept ? `(?![${dropped}])${withoutSubtraction(kept)}` : pattern;
  };
  const older = ([pattern, flags]) =>
    flags?.includes?.("v") ? [withoutSubtraction(pattern.source ?? pattern), flags.replace("v", "u")] : [pattern, flags];

  if (!("unicodeSets" in RegExp.prototype)) {
    window.RegExp = new Proxy(RegExp, {
      apply: (native, _, given) => native(...older(given)),
      construct: (native, given, kind) => Reflect.construct(native, older(given), kind),
    });
  }
}
