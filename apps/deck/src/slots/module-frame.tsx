import { type Answer, toFailure } from "@vyre/contract";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { request } from "../daemon/request.js";
import type { Reading } from "../daemon/use-read.js";
import { Loaded } from "../ui/loaded.js";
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

interface Props {
  module: string;
  kind: "view" | "panel";
  name: string;
}

function Frame({ module, kind, name, url, onLeft }: Props & { url: string; onLeft(): void }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const loads = useRef(0);
  useLayoutEffect(() => (frame.current ? serve(frame.current, module) : undefined), [module]);
  return (
    <iframe
      ref={frame}
      class={`frame ${kind}`}
      title={`The ${name} ${kind} of ${module}`}
      sandbox="allow-scripts allow-forms"
      src={url}
      // The browser blocks a navigation, and loads its own error page in place of the module's.
      onLoad={() => ++loads.current > 1 && onLeft()}
    />
  );
}

/** A module's own page, inside a border that says whose it is. */
export function ModuleFrame({ module, kind, name }: Props) {
  const [page, setPage] = useState<Reading<{ url: string }>>({});
  useEffect(() => {
    request<{ url: string }>("frame", { module, kind, name }).then(
      (data) => setPage({ data }),
      (error) => setPage({ failure: toFailure(error) }),
    );
  }, [module, kind, name]);
  const left = { code: "denied", message: `A ${kind} of ${module} tried to leave its frame, and was stopped.` };
  return (
    <Loaded from={page}>
      {({ url }) => (
        <div class="card">
          <p class="drawn-by muted small">
            Drawn by <strong>{module}</strong>. Vyre never asks for a key or an approval inside this border.
          </p>
          <Frame module={module} kind={kind} name={name} url={url} onLeft={() => setPage({ failure: left })} />
        </div>
      )}
    </Loaded>
  );
}
