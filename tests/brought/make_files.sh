#!/bin/sh
# Makes files/ again from sources/, with the programs that people use. The tests do not need them.
# Debian's packages: inkscape libreoffice-writer libreoffice-draw imagemagick ghostscript chromium
# graphviz gnuplot-nox webp libjpeg-turbo-progs libimage-exiftool-perl icc-profiles-free
# mupdf-tools poppler-utils qpdf.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
out=$here/files
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$here"/sources/* "$work"
cd "$work"
rm -f "$out"/*

# Pictures of pixels. The scene looks different from every side.
python3 wide_profile.py wide.icc
srgb=/usr/share/color/icc/sRGB.icc
convert -size 360x240 'gradient:#7fb2d9-#f2e3c0' -fill '#2b7a78' -draw 'polygon 0,240 110,70 220,240' \
  -fill '#b5482a' -draw 'circle 290,60 290,20' -fill '#17252a' -draw 'rectangle 250,170 340,240' \
  -depth 8 -strip scene.ppm
convert scene.ppm scene.jpg
convert scene.ppm -profile $srgb -profile wide.icc "$out/magick-wide-gamut.jpg"
convert scene.ppm -profile $srgb -profile wide.icc "$out/magick-wide-gamut.png"
convert scene.ppm -interlace JPEG "$out/magick-progressive.jpg"
convert scene.ppm -colorspace Gray "$out/magick-grey.jpg"
convert scene.ppm -colorspace CMYK "$out/magick-cmyk.jpg"
convert scene.ppm -colors 16 -interlace PNG "PNG8:$out/magick-palette.png"
convert scene.ppm -depth 16 -colorspace RGB "PNG48:$out/magick-linear-16-bit.png"
convert scene.ppm -rotate 90 "$out/exiftool-turned.jpg"
convert scene.ppm -transpose "$out/exiftool-mirrored.png"
exiftool -q -overwrite_original -n -Orientation=8 "$out/exiftool-turned.jpg"
exiftool -q -overwrite_original -n -EXIF:Orientation=5 "$out/exiftool-mirrored.png"
cjpeg -sample 4x2 scene.ppm >"$out/cjpeg-odd-sampling.jpg"
cjpeg -rgb scene.ppm >"$out/cjpeg-rgb.jpg"
cwebp -quiet scene.ppm -o "$out/cwebp-lossy.webp"
cwebp -quiet -lossless -metadata icc "$out/magick-wide-gamut.png" -o "$out/cwebp-wide-gamut.webp"
convert scene.ppm -resize 60 \( +clone -flip \) "$out/magick-animated.webp"

# Inkscape.
inkscape badge.svg -o "$out/inkscape-text.svg"
inkscape badge.svg -T -l -o "$out/inkscape-outlines.svg"
inkscape badge.svg -o "$out/inkscape-badge.pdf"
inkscape badge.svg -d 50 -o "$out/inkscape-clear.png"
cwebp -quiet "$out/inkscape-clear.png" -o "$out/cwebp-clear.webp"
sed 's/DejaVu Sans/Fox Display/' badge.svg >brand.svg
inkscape brand.svg -o "$out/inkscape-absent-font.svg"
sed -i "s|scene.jpg|data:image/jpeg;base64,$(base64 -w0 "$out/magick-wide-gamut.jpg")|" effects.svg
effects="gradient pattern blurred shadowed masked clipped arrow faint arched photo"
for effect in $effects; do
  others=$(echo "$effects" | tr ' ' '\n' | grep -vx "$effect" | paste -sd,)
  inkscape effects.svg --actions="select-by-id:$others;delete;export-filename:$out/inkscape-$effect.svg;export-do"
done
for effect in gradient pattern masked clipped faint arched; do
  inkscape "$out/inkscape-$effect.svg" -o "$out/inkscape-$effect.pdf"
done

# LibreOffice and Chromium.
sed "s|<!-- picture -->|<img src=\"scene.jpg\" width=\"300\" height=\"200\">|" advert.html >illustrated.html
for page in advert illustrated; do
  soffice --headless --infilter='HTML (StarWriter)' --convert-to pdf:writer_pdf_Export $page.html
  mv $page.pdf "$out/libreoffice-$page.pdf"
  chromium --headless --no-sandbox --no-pdf-header-footer --print-to-pdf="$out/chromium-$page.pdf" $page.html
done
cp "$out/inkscape-badge.pdf" drawing.pdf
soffice --headless --convert-to svg drawing.pdf
mv drawing.svg "$out/libreoffice-drawing.svg"

# Ghostscript.
distil() {
  gs -q -o "$out/ghostscript-$1.pdf" -sDEVICE=pdfwrite -dAutoRotatePages=/None page.ps -c "$2 showpage"
}
distil inks 'words inks'
distil spot 'words inks spot'
distil gradient 'words fade'
distil overprint 'words inks true setoverprint 0 0.8 0 0 setcmykcolor 100 250 200 200 rectfill'
distil crop-marks '<< /PageSize [504 720] >> setpagedevice boxes marks 36 36 translate words inks'
distil cropped '<< /PageSize [600 800] >> setpagedevice [ /CropBox [100 50 532 698] /PAGE pdfmark
  0 0 90 800 rectfill 100 50 translate words inks'
distil hidden-layer 'layer words inks {bar} hidden'
distil hidden-layer-and-gradient 'layer words fade {inks} hidden'
distil link 'words inks link'
distil cover-up 'words inks bar cover-up'
distil turned '<< /PageSize [648 432] >> setpagedevice 648 0 translate 90 rotate words inks'
qpdf --replace-input --rotate=90 "$out/ghostscript-turned.pdf"
gs -q -o "$out/ghostscript-press.pdf" -sDEVICE=pdfwrite -sColorConversionStrategy=CMYK \
  "$out/chromium-illustrated.pdf"

# Converters and plotters.
qpdf --encrypt '' owner 256 --modify=none -- "$out/chromium-advert.pdf" "$out/qpdf-protected.pdf"
qpdf "$out/ghostscript-inks.pdf" --overlay "$out/inkscape-arched.pdf" -- "$out/qpdf-overlaid.pdf"
pdftocairo -svg "$out/chromium-illustrated.pdf" "$out/poppler-advert.svg"
mutool draw -q -F svg -o mupdf.svg "$out/chromium-advert.pdf" && mv mupdf*.svg "$out/mupdf-advert.svg"
echo 'digraph { node [fontname="DejaVu Sans", style=filled, fillcolor="#f2c14e"];
  easy -> medium -> hard; easy -> hard }' | dot -Tsvg >"$out/graphviz-levels.svg"
gnuplot -e "set terminal svg font 'DejaVu Sans,22'; set output '$out/gnuplot-curve.svg';
  plot sin(x) lw 9 lc '#2b7a78' notitle"
