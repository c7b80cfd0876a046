/** Responses. Their headers are constants, because CORS middleware would cost more than the move does. */
import type { TypedResponse } from "hono";
import { BeanstoneError, type Problem, STATUS } from "../core/error.js";

/** A JSON reply, typed for Hono's client: the data with 200, or a problem. */
export type Json<T> = Response &
  (TypedResponse<T, 200, "json"> | TypedResponse<Problem, keyof typeof TITLES, "json">);

const TITLES = {
  400: "Bad Request",
  404: "Not Found",
  405: "Method Not Allowed",
  413: "Content Too Large",
  500: "Internal Server Error",
};

const ANY_ORIGIN = { "access-control-allow-origin": "*" };
export const FRESH = { ...ANY_ORIGIN, "cache-control": "no-store" };
const FRESH_JSON = new Headers({ ...FRESH, "content-type": "application/json" });
/** For an hour, since a new release may answer the same request differently. */
const REPEATABLE_JSON = new Headers(FRESH_JSON);
REPEATABLE_JSON.set("cache-control", "public, max-age=3600");
const PROBLEM = {
  ...FRESH,
  "content-type": "application/problem+json",
  "x-content-type-options": "nosniff",
  "access-control-expose-headers": "allow",
};

/** In workerd, `Response.json` and headers given as a plain object are each slower than this. */
export function json<T>(data: T, isRepeatable = false): Json<T> {
  return new Response(JSON.stringify(data), {
    headers: isRepeatable ? REPEATABLE_JSON : FRESH_JSON,
  }) as Json<T>;
}

/** An unexpected fault is logged, and the caller learns nothing of its insides. */
export function toProblem(error: unknown): Problem {
  if (!(error instanceof BeanstoneError)) {
    console.error(error);
    return toProblem(new BeanstoneError("internal_error", "The service failed. The fault has been logged."));
  }
  const { code, message, errors, text, lang } = error;
  const status = STATUS[code];
  return {
    title: TITLES[status],
    status,
    detail: message,
    code,
    ...(errors.length > 0 && { errors }),
    text,
    lang,
  };
}

export function problem(error: unknown, headers?: Record<string, string>): Response {
  const body = toProblem(error);
  return Response.json(body, { status: body.status, headers: { ...PROBLEM, ...headers } });
}

/** The answer to any method that a route has no handler for: a preflight, or a 405. */
export function otherMethod(request: Request, methods: string): Response {
  const allow = `${methods}, OPTIONS`;
  if (request.method !== "OPTIONS") {
    return problem(new BeanstoneError("method_not_allowed", `This route takes ${allow}.`), { allow });
  }
  const headers = {
    ...ANY_ORIGIN,
    allow,
    "access-control-allow-methods": allow,
    // The wildcard does not cover Authorization.
    "access-control-allow-headers": "*, authorization, content-type",
    "access-control-max-age": "86400",
  };
  return new Response(null, { status: 204, headers });
}
