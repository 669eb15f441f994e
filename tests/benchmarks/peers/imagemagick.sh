#!/bin/sh
# Stacks the frames in each folder of ART into one sheet:  imagemagick.sh ART OUT
set -e
for folder in "$1"/*; do
    convert "$folder"/*.png -append "$2/${folder##*/}.png"
done
