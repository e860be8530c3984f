import type { JSX } from "preact";

/** An arabesque, with the standing foot at the origin. */
function Dancer(): JSX.Element {
  return (
    <>
      <circle cx="7" cy="-141" r="9" />
      <circle cx="-1.5" cy="-150" r="4.5" />
      <path d="M-4-125q8-5 16 1-1 14-7 27l-12-3q4-12 3-25z" />
      <path d="M-7-101 5-98q9 12 12 30-18 5-33-3-14-7-24-22 17 0 33-8z" opacity="0.75" />
      <g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">
        <path d="m6-134-2 9M10-123q13-6 19-15t11-22M-2-124q-13 3-23 1t-19-8" stroke-width="4" />
        <path d="M0-86 1-46M-8-88l-25 14" stroke-width="8" />
        <path d="M1-46-1-13 1-2M-33-74l-26-7-9-5" stroke-width="5" />
      </g>
    </>
  );
}

/** A dancer and her reflection. */
export function Dancers(): JSX.Element {
  return (
    <svg class="dancers" viewBox="-130 -172 260 184" aria-hidden="true">
      <ellipse class="dancers-floor" rx="112" ry="8" />
      <path class="dancers-plane" d="M0-168V8" />
      <g class="dancer" transform="translate(-50)">
        <Dancer />
      </g>
      <g class="dancer reflected" transform="translate(50) scale(-1 1)">
        <Dancer />
      </g>
    </svg>
  );
}
