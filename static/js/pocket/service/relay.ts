// Passes a request of the frame to the outer page that owns the data. Any other declines it.
import { type Answer, exchange, type FromService } from "../messages.js";
import { outerPages } from "./scope.js";

const REDIRECTS = [301, 302, 303, 307, 308];

export async function relay(request: Request) {
  const { method, url, headers, mode } = request;
  const body = await request.arrayBuffer();
  const message: FromService = { question: { method, url, headers: [...headers], body, isPage: mode === "navigate" } };
  const asked = (await outerPages()).map(async (page) => (await exchange<Answer>(page, message)) ?? Promise.reject());
  return Promise.any(asked).then((answer) => responseOf(answer, url), Response.error);
}

function responseOf({ status, headers, body }: Answer, url: string) {
  if (REDIRECTS.includes(status))
    return Response.redirect(new URL(new Headers(headers).get("Location") ?? "", url), status);
  return new Response(body.length ? body : null, { status, headers });
}
