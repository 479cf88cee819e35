// The canvas's context and its first shaders. The driver compiles those while the game is still downloading.
import * as shaders from "#bindings/shaders";
import { attempt } from "../attempt.js";
import { readRecord } from "../store/records.js";

/** The Picture setting that does without antialiasing. */
const LOW = 3;
const SHADOW = "#define SHADOW\n";
const LIGHTS = "#define LIGHTS\n";
const UNTEXTURED = "#define texel() vec4(1.0)\n";

/** @type {import("#bindings/web").Context | undefined} */
let started;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("view"));

/** Does what the first frame would otherwise wait for. */
export function preparePicture() {
  // Resizing a context waits for the driver. This is the size that `Picture::fit` gives at full resolution.
  const [{ width, height }, ratio] = [canvas.getBoundingClientRect(), Math.min(devicePixelRatio, 2)];
  Object.assign(canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
  startPicture();
}

/** It gives nothing if the browser has no WebGL2, or while the context is lost. */
export const startPicture = () => (started ??= openContext());

/** A canvas keeps the antialiasing that it was first given. */
function openContext() {
  const antialias = readRecord("settings").quality !== LOW;
  const gl = attempt(() => canvas.getContext("webgl2", { alpha: false, antialias, powerPreference: "high-performance" }));
  if (!gl || gl.isContextLost()) return undefined;
  canvas.addEventListener("webglcontextlost", forget);
  useFirstVertexForFlatValues(gl);
  return {
    gl,
    shadows: compile(gl, SHADOW + shaders.solid_vert, SHADOW + UNTEXTURED + shaders.shadow_frag),
    solids: compile(gl, shaders.solid_vert, UNTEXTURED + shaders.solid_frag),
    litSolids: compile(gl, shaders.solid_vert, LIGHTS + UNTEXTURED + shaders.solid_frag),
    sky: compile(gl, shaders.sky_vert, shaders.sky_frag),
    glows: compile(gl, shaders.glow_vert, shaders.glow_frag),
  };
}

/** @param {Event} loss */
function forget(loss) {
  // Only this makes the browser offer the context again.
  loss.preventDefault();
  started = undefined;
  wasLost = true;
}

/** A picture that the browser has taken away may come back. */
export let wasLost = false;

/** @type {(gl: WebGL2RenderingContext, vertex: string, fragment: string) => WebGLProgram} It does not wait for the driver. */
function compile(gl, vertex, fragment) {
  const program = gl.createProgram();
  for (const [stage, source] of /** @type {const} */ ([[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]])) {
    const shader = gl.createShader(stage);
    // The context has just been lost.
    if (!shader) return program;
    gl.shaderSource(shader, shaders.common_glsl + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.flush();
  return program;
}

/**
 * Metal and Direct3D take a `flat` value from a triangle's first vertex, and WebGL from its last, which is slow to
 * imitate. Ours are the same at all three.
 * @param {WebGL2RenderingContext} gl
 */
function useFirstVertexForFlatValues(gl) {
  const extension = gl.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}
