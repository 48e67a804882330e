// Passes a request of the frame to the outer page that owns the data. Any other declines it.
import { type Answer, exchange, type FromService, questionOf, responseOf } from "../messages.js";
import { outerPages } from "./scope.js";

export async function relay(request: Request) {
  const message: FromService = { question: await questionOf(request) };
  const asked = (await outerPages()).map(async (page) => (await exchange<Answer>(page, message)) ?? Promise.reject());
  // Not a network error, after which Firefox asks the host for the page.
  const noContent = () => new Response(null, { status: 204 });
  return Promise.any(asked).then(responseOf, noContent);
}
