// Measures how far a fighter's lightness is from that of what is behind it.

/** In CIE L*, of 100. */
export const LEAST_DIFFERENCE = 15;

/**
 * Runs in the page. For each side, it gives the difference of the mean lightnesses with usual sight, and with protanopia,
 * deuteranopia and tritanopia. Their matrices are those of Machado, Oliveira and Fernandes (2009).
 */
export function differences() {
  const SIGHTS = [
    [1, 0, 0, 0, 1, 0, 0, 0, 1],
    [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
    [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
    [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
  ];
  const weights = SIGHTS.map((matrix) => [0, 1, 2].map((column) => 0.2126 * matrix[column] + 0.7152 * matrix[3 + column] + 0.0722 * matrix[6 + column]));
  const linear = Array.from({ length: 256 }, (_, byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
  function lightness({ data }, at, [red, green, blue]) {
    const luminance = red * linear[data[at]] + green * linear[data[at + 1]] + blue * linear[data[at + 2]];
    return luminance > 0.008856 ? 116 * Math.cbrt(luminance) - 16 : 903.3 * luminance;
  }
  const [all, stage] = ["all", "stage"].map((what) => window.takePicture(what)).map((it) => it.getContext("2d").getImageData(0, 0, it.width, it.height));
  const covered = [[], []];
  for (let at = 0; at < all.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => all.data[at + channel] !== stage.data[at + channel])) covered[Number((at / 4) % all.width > all.width / 2)].push(at);
  }
  const mean = (places, sight) => places.reduce((sum, at) => sum + lightness(stage, at, sight) - lightness(all, at, sight), 0) / places.length;
  return covered.map((places) => weights.map((sight) => Math.abs(mean(places, sight))));
}
