"use strict";

// The round's clock. The event holds when it ends, so it runs on over a reload and in every tab.

/** `updateClocks` keeps it going. Nothing where the round has no length. @param {Tournament} tournament @param {number} number */
function clockFace({ event, book }, number) {
  const { endsAt, timeLeft } = event.rounds[number - 1];
  const left = timeLeft ?? (new Timetable(event, book).slots[number - 1].minutes ?? 0) * 60_000;
  if (!endsAt && !left) return "";
  const face = makeElement("span", {
    class: "clock",
    role: "timer",
    "aria-label": say("clock.left"),
    "data-ends": endsAt ?? false,
    "data-left": left,
  });
  showTimeLeft(face);
  return face;
}

function updateClocks() {
  for (const face of document.querySelectorAll(".clock[data-ends]"))
    showTimeLeft(/** @type {HTMLElement} */ (face));
}

/** @param {HTMLElement} face */
function showTimeLeft(face) {
  const { ends, left } = face.dataset;
  const seconds = Math.ceil((ends ? Number(ends) - Date.now() : Number(left)) / 1000);
  const all = Math.abs(seconds);
  const [minutes, rest] = [Math.floor(all / 60) % 60, all % 60].map((part) => String(part).padStart(2, "0"));
  face.textContent = `${seconds < 0 ? "+" : ""}${Math.floor(all / 3600)}:${minutes}:${rest}`;
  face.classList.toggle("over", seconds <= 0);
}

/** @param {Desk} desk @param {number} number */
function clockControls(desk, number) {
  const face = clockFace(desk.tournament, number);
  if (!face) return "";
  const { endsAt, timeLeft } = desk.tournament.event.rounds[number - 1];
  /** @param {string} name @param {() => Partial<DeskRound>} times */
  const button = (name, times, id = "clock") =>
    actionButton(
      `clock.${name}`,
      () =>
        desk.change(say(`did.clock_${name}`), ({ rounds }) => Object.assign(rounds[number - 1], times()), {
          isQuiet: true,
        }),
      { id },
    );
  return box(
    "clock-controls",
    face,
    endsAt
      ? button("stop", () => ({ endsAt: null, timeLeft: endsAt - Date.now() }))
      : button("start", () => ({ endsAt: Date.now() + Number(face.dataset.left), timeLeft: null })),
    timeLeft !== null && button("reset", () => ({ endsAt: null, timeLeft: null }), "clock-reset"),
  );
}
