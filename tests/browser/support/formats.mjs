// Small files of the formats whose readers are downloaded on use, and of transparent materials.
import { readFile } from "node:fs/promises";
import { crc32, deflateSync } from "node:zlib";

const word = (number) => Buffer.from(Uint32Array.of(number).buffer).reverse();

/** A PNG of one pixel. */
export function pixelPng(...rgba) {
  function chunk(kind, data) {
    const body = Buffer.concat([Buffer.from(kind), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  }
  const header = chunk("IHDR", Buffer.concat([word(1), word(1), Buffer.of(8, 6, 0, 0, 0)]));
  const pixels = chunk("IDAT", deflateSync(Buffer.of(0, ...rgba)));
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), header, pixels, chunk("IEND", Buffer.of())]);
}

/** A text FBX of an upright square, with a yellow texture inside it and a clip. */
export const yellowFbx = () => `; FBX 7.4.0 project file
FBXHeaderExtension: { FBXVersion: 7400 }
Objects: {
  Model: 1, "Model::Body", "Mesh" { }
  Geometry: 2, "Geometry::", "Mesh" {
    Vertices: *12 { a: -50,0,0, 50,0,0, 50,180,0, -50,180,0 }
    PolygonVertexIndex: *4 { a: 0,1,2,-4 }
  }
  Material: 3, "Material::Skin", "" { }
  Texture: 4, "Texture::", "" { RelativeFilename: "skin.png" }
  Video: 5, "Video::", "Clip" { RelativeFilename: "skin.png" Content: , "${pixelPng(255, 255, 0, 255).toString("base64")}" }
  AnimationStack: 6, "AnimStack::Jump", "" { }
  AnimationLayer: 7, "AnimLayer::", "" { }
  AnimationCurveNode: 8, "AnimCurveNode::", "" { }
  AnimationCurve: 9, "AnimCurve::", "" { KeyTime: *2 { a: 0,46186158000 } KeyValueFloat: *2 { a: 0,50 } }
}
Connections: {
  C: "OO",1,0 C: "OO",2,1 C: "OO",3,1 C: "OP",4,3,"DiffuseColor" C: "OO",5,4
  C: "OO",7,6 C: "OO",8,7 C: "OP",8,1,"Lcl Translation" C: "OP",9,8,"d|Y"
}`;

/** A binary STL of a pyramid without its base. */
export function pyramidStl() {
  const base = [[1, 0, 0], [0, 1, 0], [-1, 0, 0], [0, -1, 0]];
  const face = (corner, side) => [Buffer.from(Float32Array.of(0, 0, 0, ...corner, ...base[(side + 1) % 4], 0, 0, 3).buffer), Buffer.alloc(2)];
  return Buffer.concat([Buffer.alloc(80), Buffer.of(4, 0, 0, 0), ...base.flatMap(face)]);
}

/** A yellow, skinned sheet of 1,058 triangles, with a clip. */
export const dracoGlb = () => readFile(new URL("../../../crates/figures/models/tests/importing/packed/draco-edgebreaker.glb", import.meta.url));

/** A VRM 0.x of a red square between two green veils, whose texture has this alpha. The veils are drawn first. */
export function veiledVrm(alpha) {
  const square = [[-1, 0], [1, 0], [1, 2], [-1, 0], [1, 2], [-1, 2]].flatMap(([x, y]) => [x, y, 0]);
  const uri = (bytes) => `data:application/octet-stream;base64,${Buffer.from(bytes).toString("base64")}`;
  const materialProperties = [
    { shader: "VRM/MToon", floatProperties: { _BlendMode: 2 }, textureProperties: { _MainTex: 0 } },
    { shader: "VRM/MToon", floatProperties: { _BlendMode: 0 }, vectorProperties: { _Color: [1, 0, 0, 1] } },
  ];
  return JSON.stringify({
    asset: { version: "2.0" },
    nodes: [{ mesh: 0, translation: [0, 0, 0.02] }, { mesh: 0, translation: [0, 0, -0.02] }, { mesh: 1 }],
    meshes: [0, 1].map((material) => ({ primitives: [{ attributes: { POSITION: 0 }, material }] })),
    materials: [{}, {}],
    textures: [{ source: 0 }],
    images: [{ uri: uri(pixelPng(0, 255, 0, alpha)) }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 6, type: "VEC3" }],
    bufferViews: [{ buffer: 0, byteLength: 72 }],
    buffers: [{ uri: uri(Float32Array.from(square).buffer) }],
    extensions: { VRM: { materialProperties } },
  });
}
