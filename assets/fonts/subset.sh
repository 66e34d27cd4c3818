#!/usr/bin/env bash
# subset.sh FOLDER: cuts the Inter fonts in that folder down to what is bundled, which a browser
# must download. The system's fonts draw any other letter of a name. Needs fonttools.
set -euo pipefail
latin=20-17F,1A0-1A1,1AF-1B0,218-21B,254,259,25B,263,2BB-2BC,300-328,1EA0-1EF9
greek_and_cyrillic=384-3CE,400-45F,490-491
signs=2000-2033,2039-203A,2060-206F,20AC,2190-2193,2212,25A0-25CF,2713,FEFF,FFFD
for weight in Regular SemiBold Bold; do
    pyftsubset "$1/Inter-$weight.otf" --output-file="$(dirname "$0")/Inter-$weight.otf" \
        --unicodes="$latin,$greek_and_cyrillic,$signs" \
        --layout-features=calt,ccmp,kern,locl,mark,mkmk --name-IDs='*' --notdef-outline --desubroutinize
done
