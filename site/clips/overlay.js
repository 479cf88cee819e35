// A clip's own HUD. The game's is HTML, which a video cannot hold.
import * as messages from "#messages";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {[string, number][]} fighters Each side's name and share of health.
 */
export function drawOverlay(canvas, fighters) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { width, height } = canvas;
  // Phones lay their own buttons over the top and the bottom of an upright video.
  const [unit, margin] = [Math.min(width, height) / 36, height > width ? height / 8 : height / 24];
  /** @type {(text: string, x: number, y: number, size: number, align: CanvasTextAlign, color?: string) => void} */
  const write = (text, x, y, size, textAlign, fillStyle = "#fff") => {
    Object.assign(pen, { font: `italic 900 ${size}px system-ui, sans-serif`, textAlign, fillStyle });
    Object.assign(pen, { strokeStyle: "#140a28", lineWidth: size / 6, lineJoin: "round" });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  };

  fighters.forEach(([name, health], side) => {
    const way = side === 0 ? -1 : 1;
    const [inner, length] = [width / 2 + way * unit, way * (width / 2 - 2.5 * unit)];
    pen.fillStyle = "#060a1cd0";
    pen.fillRect(inner, margin, length, 1.2 * unit);
    pen.fillStyle = "#ffc020";
    pen.fillRect(inner, margin, length * health, 1.2 * unit);
    Object.assign(pen, { strokeStyle: "#e8ecff", lineWidth: unit / 8 });
    pen.strokeRect(inner, margin, length, 1.2 * unit);
    write(name, inner + length, margin + 2.8 * unit, 1.3 * unit, side === 0 ? "left" : "right");
  });
  if (fighters.some(([, health]) => health <= 0)) write(messages.call_knock_out(), width / 2, margin + 8 * unit, 5 * unit, "center", "#ffd23e");
  write("RINGSIDE", width - 1.5 * unit, height - margin, 1.2 * unit, "right");
}
