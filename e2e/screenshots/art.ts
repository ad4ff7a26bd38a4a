// The pictures in the manual's screenshots, drawn here so that they need nobody's licence.
import type { Evening } from '../evening/evening.ts';
import type { Person } from '../support/index.ts';

const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Scatters a number between 0 and `most`, the same way every time. */
const scatter = (index: number, most: number) => Math.abs(Math.sin(index * 12.9898) * 43758) % most;

/** Sky above, water below, and a low sun that glitters on it. */
function seascape([high, middle, low, deep]: string[], things: string): string {
  const glitter = repeat(70, (index) => {
    const x = 560 + (scatter(index, 2) - 1) * (60 + index * 5);
    return `<rect x="${x}" y="${404 + index * 7}" width="${20 + scatter(index, 70)}" height="2"/>`;
  });
  return `<svg viewBox="0 0 1200 900" width="1200" height="900">
    <linearGradient id="air" x2="0" y2="1">
      <stop stop-color="${high}"/><stop offset=".24" stop-color="${middle}"/>
      <stop offset=".44" stop-color="${low}"/><stop offset=".46" stop-color="${middle}"/>
      <stop offset="1" stop-color="${deep}"/>
    </linearGradient>
    <rect width="1200" height="900" fill="url(#air)"/>
    <g fill="#fff0c8">
      <circle cx="600" cy="270" r="130" opacity=".4" style="filter: blur(40px)"/>
      <circle cx="600" cy="270" r="62"/><g opacity=".5">${glitter}</g>
    </g>
    ${things}
  </svg>`;
}

function house(index: number): string {
  const height = 70 + scatter(index + 3, 70);
  const windows = repeat(6, (pane) => {
    if (scatter(index * 7 + pane, 3) < 1) return '';
    const [x, y] = [12 + (pane % 3) * 18, 14 + Math.floor(pane / 3) * 28];
    return `<path d="M${x} ${y + 16}v-12a4 4 0 0 1 8 0v12z" fill="#ffc966"/>`;
  });
  return `<g transform="translate(${index * 67} ${404 - height})">
    <path d="M0 0l34-12 34 12v${height}H0z" fill="#2c1740"/>${windows}
  </g>`;
}

const dome = (x: number, scale: number) =>
  `<path transform="translate(${x} 404) scale(${scale})"
    d="M-60 0v-130h8q0-62 46-72v-18l6-20 6 20v18q46 10 46 72h8V0z"/>`;

const ship = (x: number, y: number, scale: number) =>
  `<g transform="translate(${x} ${y}) scale(${scale})" fill="#13263a">
    <path d="M-130-50h50l8 16H90l80-30-70 44L80 6h-190z"/>
    ${repeat(3, (mast) => `<g transform="translate(${mast * 62 - 62} ${mast === 1 ? -20 : 0})"><path d="M-2 0v-215l34 8-30 8V0z"/><path d="M-26-120h54q12 36 0 70h-54q12-34 0-70zM-20-185h42q10 30 0 56h-42q10-26 0-56z" fill="#f6e3c0"/></g>`)}
  </g>`;

export const LAGOON = seascape(
  ['#2a2466', '#a8497e', '#ffb36b', '#171238'],
  `<g fill="#53285e">${dome(300, 1.15)}${dome(410, 0.8)}${dome(1040, 0.95)}
    <path d="M830 404V190h-5v-12l29-78 29 78v12h-5v214z"/></g>${repeat(18, house)}`,
);

export const OPEN_SEA = seascape(
  ['#1d4a78', '#3f8ca3', '#ffd9a0', '#0a2038'],
  ship(980, 440, 1.2) + ship(220, 415, 0.7),
);

/** A masked guest: the colours of the ground, the skin, the hair and the mask. */
function guest([ground, skin, hair, mask]: string[], more: string): string {
  return `<svg viewBox="0 0 100 100" width="256" height="256">
    <rect width="100" height="100" fill="${ground}"/>
    <ellipse cx="50" cy="44" rx="25" ry="28" fill="${hair}"/>
    <path d="M43 60h14v26H43z" fill="${skin}"/>
    <path d="M10 100q4-22 32-23l8 9 8-9q28 1 32 23z" fill="#1d1530"/>
    <ellipse cx="50" cy="48" rx="19" ry="23" fill="${skin}"/>
    <path d="M29 42q2-22 21-21t21 21q-12-4-21-13-9 9-21 13z" fill="${hair}"/>
    <path d="M26 38q14 2 24 5 10-3 24-5-2 18-16 16l-8-4-8 4q-14 2-16-16z" fill="${mask}"/>
    <path d="M36 46q5-4 10 1-5 3-10-1zM64 46q-5-4-10 1 5 3 10-1z" fill="#1d1530"/>
    <path d="M44 62q6 5 12 0-6 1-12 0z" fill="#8c2f39"/>${more}
  </svg>`;
}

const PLUME = '<path d="M70 42q-4-24 16-34 4 22-16 34z" fill="#fff0c8"/>';
const BEARD = '<path d="M32 56q18 18 36 0-2 22-18 22T32 56z" fill="#3a2a22"/>';
const TRICORN =
  '<path d="M14 26q16 0 22-14h28q6 14 22 14-14 10-36 12-22-2-36-12z" fill="#14101c"/>';

const CAST = [
  guest(['#2f6f8f', '#f0c9a8', '#7a2e1d', '#f2bf5e'], PLUME),
  guest(['#a5533a', '#d9a27a', '#3a2a22', '#22304f'], BEARD),
  guest(['#4f8a63', '#8d5a3c', '#17121c', '#f4ecdc'], ''),
];
const OPPONENT = guest(['#8f2438', '#e3b893', '#b9b4bd', '#f4ecdc'], TRICORN);

/** Gives the evening its scene's picture and its portraits. `easel` is a blank page. */
export async function illustrate(evening: Evening, easel: Person, scenery: string) {
  const { director, cast } = evening;
  async function upload(svg: string): Promise<string> {
    await easel.setContent(svg);
    const body = new Uint8Array(await easel.locator('svg').screenshot());
    const response = await director.client.request('images', { method: 'POST', body });
    return (await response.json()).image;
  }

  for (const [index, { character }] of cast.entries()) {
    await director.send({ type: 'portrait.set', character, image: await upload(CAST[index]) });
  }
  evening.pictures = { scene: await upload(scenery), opponent: await upload(OPPONENT) };
  await easel.close();
}
