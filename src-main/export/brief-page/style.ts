/** Dark only on a screen: paper is white. */
export const style = `
:root { --page: #f6f6f8; --card: #fff; --well: #f1f1f4; --line: #e4e4ea; --text: #17171c; --soft: #5c5c69;
  --accent: #4f3fe6; --wash: #eeecff; --warn: #7a4900; --warn-wash: #fff1d6; }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --page: #111114; --card: #1b1b20; --well: #0c0c0f; --line: #2a2a32; --text: #ededf2;
    --soft: #a3a3b1; --accent: #aaa2ff; --wash: #27234a; --warn: #f0b254; --warn-wash: #382a10; }
}
* { box-sizing: border-box; margin: 0; }
body { max-width: 980px; margin: 0 auto; padding: 56px 24px; background: var(--page); color: var(--text);
  font: 15px/1.55 Inter, system-ui, -apple-system, 'Segoe UI', sans-serif; overflow-wrap: anywhere; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
header { display: grid; gap: 12px; justify-items: start; margin-bottom: 36px; }
h1 { font-size: 36px; line-height: 1.15; letter-spacing: -0.025em; }
h2 { font-size: 20px; line-height: 1.3; letter-spacing: -0.01em; }
.notes, .comment, dd { white-space: pre-wrap; }
.notes { max-width: 70ch; font-size: 17px; }
.facts { display: flex; gap: 10px; align-items: center; color: var(--soft); font-size: 13px; }
.number { flex: none; min-width: 26px; padding: 0 6px; border-radius: 13px; background: var(--text);
  color: var(--card); font-weight: 600; line-height: 26px; text-align: center; }
.demo { padding: 2px 10px; border-radius: 6px; background: var(--warn-wash); color: var(--warn); font-size: 13px;
  font-weight: 600; overflow-wrap: normal; }
article { display: grid; grid-template-columns: 340px minmax(0, 1fr); margin-bottom: 20px; overflow: hidden;
  border: 1px solid var(--line); border-radius: 16px; background: var(--card); }
figure { display: grid; align-content: start; background: var(--well); }
video, img { display: block; width: 100%; max-height: 520px; object-fit: contain; }
.still { display: none; }
.absent { padding: 20px; color: var(--soft); font-size: 13px; text-align: center; }
.about { display: grid; gap: 14px; align-content: start; padding: 24px 28px; }
.comment { padding: 12px 16px; border-radius: 10px; background: var(--wash); font-size: 16px; }
.clip { display: flex; flex-wrap: wrap; gap: 8px; }
button { padding: 6px 14px; border: 1px solid var(--line); border-radius: 8px; background: none; color: inherit;
  font: inherit; font-size: 14px; font-weight: 600; cursor: pointer; }
dl { display: grid; grid-template-columns: 112px minmax(0, 1fr); gap: 6px 12px; padding-top: 14px;
  border-top: 1px solid var(--line); font-size: 13px; }
dt, footer { color: var(--soft); }
footer { margin-top: 32px; font-size: 12px; text-align: center; }
@media screen {
  dd { max-height: 11em; overflow: auto; }
  [data-play='clip']:enabled { border-color: transparent; background: #5b4bf5; color: #fff; }
  [data-play='clip']:enabled::before { content: '\\25B6\\FE0E'; margin-right: 8px; font-size: 11px; }
}
@media screen and (max-width: 720px) {
  body { padding: 28px 14px; }
  article { grid-template-columns: minmax(0, 1fr); }
}
@page { margin: 14mm; }
@media print {
  body { padding: 0; background: none; font-size: 10pt; }
  header { margin-bottom: 8mm; }
  h1 { font-size: 22pt; }
  h2 { font-size: 13pt; }
  .notes, .comment { font-size: 10.5pt; }
  .number { border: 1px solid; background: none; color: var(--text); }
  article { grid-template-columns: 52mm minmax(0, 1fr); margin-bottom: 5mm; break-inside: avoid; overflow: visible; }
  figure { padding: 4mm 0 4mm 4mm; background: none; }
  .about { gap: 2.5mm; padding: 4mm 5mm; }
  dl { gap: 1mm 3mm; font-size: 8.5pt; }
  video:has(+ .still), [data-play='whole'] { display: none; }
  .still { display: block; }
}
`
