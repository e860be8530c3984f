// Importing this file lets Node follow babylon-mmd's imports, which are written for bundlers and have no extensions.
// Load babylon-mmd with import() afterwards: a static import would be resolved too early.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

export function resolve(specifier, context, next) {
  return next(specifier, context).catch(() => next(`${specifier}.js`, context));
}

if (isMainThread) {
  register(import.meta.url);
}
