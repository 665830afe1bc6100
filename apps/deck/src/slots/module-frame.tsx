import { type Answer, toFailure } from "@vyre/contract";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../daemon/request.js";
import type { Reading } from "../daemon/use-read.js";
import { Problem } from "../ui/callout.js";
import { openHold } from "../waiting/one-hold.js";
import { readFrameMessage } from "./frame-messages.js";

/** The browser's few connections are shared with the Gate's own buttons, so a page cannot be let fill them. */
const MAX_QUEUED = 100;
const TOO_MANY = { code: "limit", message: `more than ${MAX_QUEUED} calls are waiting. Await each call` };

/** Answers one frame's calls in order, always as its module, whatever the page says. */
function serve(frame: HTMLIFrameElement, module: string): () => void {
  const lane = { last: Promise.resolve(), queued: 0, open: true };
  function onMessage({ source, data }: MessageEvent): void {
    const message = source === frame.contentWindow && readFrameMessage(data);
    if (!message) return;
    if ("height" in message) return void frame.style.setProperty("height", `${message.height}px`);
    const { id, tool, input } = message;
    const reply = (answer: Answer): void => frame.contentWindow?.postMessage({ id, answer }, "*");
    if (lane.queued >= MAX_QUEUED) {
      reply({ error: TOO_MANY });
      return;
    }
    // A card that nobody tapped for waits in the list, so that a page cannot keep throwing it in the way.
    const wasTapped = document.activeElement === frame && navigator.userActivation.isActive;
    lane.queued++;
    lane.last = lane.last.then(async () => {
      if (!lane.open) return;
      const answer = await request<Answer>("slot.call", { module, tool, input, as: "module" }).catch(
        (error): Answer => ({ error: toFailure(error) }),
      );
      lane.queued--;
      if (answer.held && wasTapped && !openHold.get()) openHold.set(answer.held);
      reply(answer);
    });
  }
  addEventListener("message", onMessage);
  return () => {
    lane.open = false;
    removeEventListener("message", onMessage);
  };
}

/** A module's own page, inside a border that says whose it is. */
export function ModuleFrame({ module, kind, name }: { module: string; kind: "view" | "panel"; name: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [{ data, failure }, setPage] = useState<Reading<{ url: string }>>({});
  useEffect(() => {
    request<{ url: string }>("frame", { module, kind, name }).then(
      (page) => setPage({ data: page }),
      (error) => setPage({ failure: toFailure(error) }),
    );
    return frame.current ? serve(frame.current, module) : undefined;
  }, [module, kind, name]);
  if (failure) return <Problem failure={failure} />;
  return (
    <div class="card">
      <p class="drawn-by muted small">
        Drawn by <strong>{module}</strong>. Vyre never asks for a key or an approval inside this border.
      </p>
      <iframe
        ref={frame}
        class={`frame ${kind}`}
        title={`The ${name} ${kind} of ${module}`}
        sandbox="allow-scripts allow-forms"
        src={data?.url}
      />
    </div>
  );
}
