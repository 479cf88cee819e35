// Times one import, in a page that counts its WebGL calls.

export async function timeImport(page, file, who = "Ringside") {
  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<input id=archive type=file hidden>"));
  await page.setInputFiles("#archive", file);
  await page.waitForTimeout(500);
  return page.evaluate(measure, who);
}

/** Runs in the page. Ours ends with the model on the GPU and on screen; Three.js's ends with the parse. */
async function measure(who) {
  const [file] = document.getElementById("archive").files;
  function importWithRingside() {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(file);
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    return new Promise((resolve) => {
      const watch = () => {
        const facts = document.getElementById("character-facts")?.textContent;
        if (facts) resolve(parseInt(facts.replaceAll(",", "")));
      };
      new MutationObserver(watch).observe(document.getElementById("characters"), { childList: true, subtree: true });
    });
  }
  let [longestGap, drawnAt, draws] = [0, performance.now(), window.webgl.draws];
  const nextDraw = async () => {
    while (window.webgl.draws === draws) await new Promise(requestAnimationFrame);
    [longestGap, drawnAt, draws] = [Math.max(longestGap, performance.now() - drawnAt), performance.now(), window.webgl.draws];
  };
  const began = performance.now();
  let result;
  (who === "Ringside" ? importWithRingside() : window.importWithThree(file)).then((triangles) => {
    result = { triangles, time: performance.now() - began };
  });
  while (!result) await nextDraw();
  return { ...result, longestGap };
}
