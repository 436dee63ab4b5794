import QRCode from 'qrcode';

export async function qrImage(text: string, format: 'svg' | 'png', width: number) {
  return format === 'svg'
    ? { type: 'image/svg+xml', content: await QRCode.toString(text, { type: 'svg', width }) }
    : { type: 'image/png', content: await QRCode.toBuffer(text, { width }) };
}
