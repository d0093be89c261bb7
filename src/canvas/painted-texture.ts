import { CanvasSource, Texture } from 'pixi.js';

export function paintedTexture(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
  autoGenerateMipmaps = false,
): Texture {
  const resource = Object.assign(document.createElement('canvas'), { width, height });
  // Painted in software: a canvas on the GPU would be wiped along with the WebGL context.
  paint(resource.getContext('2d', { willReadFrequently: true })!);
  return new Texture({ source: new CanvasSource({ resource, autoGenerateMipmaps }) });
}
