import type { JSX } from "preact";

/** An attitude on pointe, with the standing toe at the origin. */
function Dancer(): JSX.Element {
  return (
    <>
      <ellipse cx="7.5" cy="-141" rx="7" ry="8.2" />
      <circle cx="-0.5" cy="-148.5" r="4.2" />
      <path d="M4-135q0 6-5 7-10 2-19 1t-17-5l-8-3q2 4 7 6 9 5 18 6t17 1q4 9-1 21l11 3q2-8 6-14 3-5 1-11 9-5 15-13 6-9 8-19l2-9q-4 3-4 8-4 9-9 16-7 7-14 11-3-1-2-6z" />
      <path d="M-2-102 8-100q3 20-2 36-2 8-2 16-1 13-2 32 3 5-1 16h-2q-3-9-2-16-5-18-3-28 1-6 1-11-4-22 0-47z" />
      <path d="M0-94v14q-16 3-33 1-13 1-29-7-7 0-15-7l1-2q9 2 15 5 13 1 28 5 16-8 33-9z" />
      <path d="M-3-101 8-98q10 15 12 38-13 6-28 2-22-6-36-31 23 1 41-12z" opacity="0.6" />
    </>
  );
}

/** A dancer and her reflection. */
export function Dancers(): JSX.Element {
  return (
    <svg class="dancers" viewBox="-130 -172 260 184" aria-hidden="true">
      <ellipse class="dancers-floor" rx="112" ry="8" />
      <path class="dancers-plane" d="M0-168V8" />
      <g class="dancer" transform="translate(-46)">
        <Dancer />
      </g>
      <g class="dancer reflected" transform="translate(46) scale(-1 1)">
        <Dancer />
      </g>
    </svg>
  );
}
