const EVENTS = "https://www.googleapis.com/calendar/v3/calendars/primary/events";
const DAY_MS = 86_400_000;
const MOST_PAGES = 10;
const MOMENT = {
  type: "string",
  format: "date-time",
  description: "With its offset, such as 2031-05-02T09:00:00+02:00",
};

export const SAMPLE = {
  id: "e1",
  summary: "Flour delivery",
  start: { dateTime: "2031-05-02T09:00:00+02:00" },
  end: { dateTime: "2031-05-02T09:30:00+02:00" },
};

/** An all-day event has a date and no time. */
const toEvent = ({ id, summary = "(no title)", location = null, start, end }) => ({
  id,
  title: summary,
  place: location,
  start: start.dateTime ?? start.date,
  end: end.dateTime ?? end.date,
});

const refuse = (code, message) => Object.assign(new Error(message), { code });

/** @type {import("@vyre/module-sdk").Module} */
export default {
  start(ctx) {
    // Vyre attaches the token, and renews it. This code never holds one.
    async function google(request) {
      const answer = await ctx.vault.request("google", { url: EVENTS, ...request });
      if ("held" in answer) throw refuse("held", `the request waits at the Gate as ${answer.held}`);
      if (answer.status === 200) return answer.body;
      throw refuse(
        "refused",
        `Google Calendar answered ${answer.status}: ${answer.body?.error?.message ?? "no reason given"}`,
      );
    }

    async function upcoming(days) {
      const [timeMin, timeMax] = [0, days].map((ahead) => new Date(Date.now() + ahead * DAY_MS).toISOString());
      const events = [];
      let pageToken;
      // A page may be short, or empty, and still have another after it.
      for (let page = 0; page === 0 || (pageToken && page < MOST_PAGES); page++) {
        const found = await google({
          query: { timeMin, timeMax, singleEvents: true, orderBy: "startTime", pageToken },
        });
        events.push(...(found.items ?? []).map(toEvent));
        pageToken = found.nextPageToken;
      }
      return { events, more: pageToken !== undefined };
    }

    const fakes = { vault: { google: { body: { items: [SAMPLE] } } } };

    ctx.tool("calendar.upcoming", {
      description: "List the events of the next days in the person's main calendar, soonest first.",
      input: {
        type: "object",
        properties: { days: { type: "integer", minimum: 1, maximum: 90, description: "Default 7" } },
      },
      examples: [{ input: { days: 2 }, fakes }],
      run: ({ days = 7 }) => upcoming(days),
    });

    ctx.tool("calendar.morning", {
      description: "Raise a notice that lists the next 24 hours. It runs by itself at seven each morning.",
      examples: [{ input: {}, fakes }],
      async run() {
        const { events } = await upcoming(1);
        const lines = events
          .slice(0, 10)
          .map(({ start, title }) => `${start.slice(11, 16) || "All day"} ${title.slice(0, 80)}`);
        if (events.length > 0)
          await ctx.push.offer({ kind: "agenda", title: `${events.length} coming up`, body: lines.join("\n") });
        return { events: events.length };
      },
    });

    ctx.tool("calendar.add", {
      description: "Add an event to the person's main calendar. It invites nobody.",
      input: {
        type: "object",
        required: ["title", "start", "end"],
        properties: { title: { type: "string", minLength: 1 }, start: MOMENT, end: MOMENT, place: { type: "string" } },
      },
      examples: [
        {
          input: { title: SAMPLE.summary, start: SAMPLE.start.dateTime, end: SAMPLE.end.dateTime },
          fakes: { vault: { google: { body: SAMPLE } } },
        },
      ],
      async run({ title, place, start, end }) {
        if (!(Date.parse(start) < Date.parse(end))) throw refuse("bad_input", "the event must end after it starts");
        const body = { summary: title, location: place, start: { dateTime: start }, end: { dateTime: end } };
        return toEvent(await google({ method: "POST", body }));
      },
    });
  },
};
