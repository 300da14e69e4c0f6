/**
 * One pass of a browser's translator, which here only puts each text in «guillemets». As Chrome's does, it joins
 * neighbouring texts, and leaves a <font> in place of the page's own nodes. It uses nothing outside itself, so that a
 * journey can send it to a browser.
 */
export function translate() {
  const skipped = 'font, script, style, textarea, option, svg, [translate="no"]';
  for (const element of document.querySelectorAll('body *')) {
    if (element.closest(skipped)) continue;
    const runs = [[]];
    for (const child of element.childNodes) {
      if (child instanceof Text) runs.at(-1).push(child);
      else runs.push([]);
    }
    for (const run of runs) {
      const words = run.map((text) => text.data).join('');
      if (!words.trim()) continue;
      const font = document.createElement('font');
      font.textContent = `«${words}»`;
      element.insertBefore(font, run[0]);
      for (const text of run) element.removeChild(text);
    }
  }
}
