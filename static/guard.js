// A JavaScript exception that passes through MicroPython corrupts it. Python makes every call that
// can throw through here, by path, and gets the exception back as a value.
{
  const walk = (start, names) => names.reduce((object, name) => object?.[name], start);
  const success = (value) => ({ value: value ?? null, error: null });
  const failure = (error) => ({ value: null, error: `${error?.name ?? "Error"}: ${error?.message ?? error}` });

  const actions = {
    read: walk,
    new: (start, names, args) => new (walk(start, names))(...args),
    same: (start, names, [other]) => walk(start, names) === globalThis[other],
    settle: (promise) => Promise.resolve(promise).then(success, failure),
    // Text past the limit never reaches Python, which would take seconds to refuse it.
    json(_, __, [value, limit, roomForPlay]) {
      const text = JSON.stringify(value, (_, part) => (typeof part === "string" ? part.toWellFormed() : part)) ?? "null";
      if (text.length <= limit) return text;
      const [holes, about] = [value.holes, value.about].map((part) => JSON.stringify(part)?.length ?? 0);
      const rest = text.length - holes - about;
      return rest > limit || about > limit || rest + holes > limit + roomForPlay ? null : text;
    },
    // A level at a time, since recursion is what such a value defeats.
    isDeeper(_, __, [value, limit]) {
      let level = [value];
      for (let depth = 0; depth <= limit && level.length; depth++) {
        level = level.flatMap((part) => Object.values(Object(part) === part ? part : {}).filter((inner) => Object(inner) === inner));
      }
      return level.length > 0;
    },
    call(start, names, args) {
      const value = walk(start, names.slice(0, -1))[names.at(-1)](...args);
      // Python settles the promises it cares about. The rest must not reject unheard.
      if (value instanceof Promise) value.catch(() => {});
      return value;
    },
  };

  globalThis.golfGuard = (action, target, path, ...args) => {
    try {
      return success(actions[action](target ?? globalThis, path.split("."), args));
    } catch (error) {
      return failure(error);
    }
  };
}
