import textFont from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import codeFont from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?url';
import { toBase64 } from '../../../hot/files';

/** Keeps the picture sharp on a high-density screen. */
const SCALE = 2;
/** What every desktop browser can allocate as one canvas. */
const MAX_SIDE = 16_384;
const MAX_AREA = 64e6;

export async function toPng(svg: string): Promise<Uint8Array<ArrayBuffer>> {
  const image = await imageOf(await withFonts(svg));
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(SCALE, MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_AREA / (width * height)));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** An SVG that is drawn as an image cannot see the page's fonts. */
async function withFonts(svg: string): Promise<string> {
  const faces = await Promise.all([fontFace('Inter', textFont), fontFace('JetBrains Mono', codeFont)]);
  return svg.replace('</svg>', `<style>${faces.join('')}</style></svg>`);
}

/** Returns an empty text if the font cannot be fetched, and the system's font is then used. */
async function fontFace(family: string, url: string): Promise<string> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) return '';
  const data = toBase64(new Uint8Array(await response.arrayBuffer())).replaceAll('\n', '');
  return `@font-face{font-family:"${family}";font-weight:100 900;src:url(data:font/woff2;base64,${data})}`;
}
