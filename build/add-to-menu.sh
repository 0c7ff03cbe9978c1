#!/bin/sh
# Puts Thin Ice in this user's application menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons" "$data/thin-ice"
cp "$here/thin-ice.png" "$data/icons/"
# Through a link, so that the folder's own name needs no quoting.
ln -sfn "$here/thin-ice" "$data/thin-ice/app"
{
    grep -v '^Exec=' "$here/thin-ice.desktop"
    printf 'Exec="%s" %%f\n' "$data/thin-ice/app"
} > "$data/applications/thin-ice.desktop"
echo "Thin Ice is in the menu."
