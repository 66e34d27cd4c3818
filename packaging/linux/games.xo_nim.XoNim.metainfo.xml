<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.xo_nim.XoNim</id>
  <metadata_license>MIT</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND OFL-1.1</project_license>
  <name>X-O &amp; Nim</name>
  <summary>Play tic-tac-toe and Nim, and see why you lost</summary>
  <summary xml:lang="fr">Jouer au morpion et au Nim, et comprendre ses défaites</summary>
  <description>
    <p>Two classic games for two people at one computer, or for one person against it. A coach explains each best move, and a review shows where a game was thrown away. Nim remembers its players and keeps a top 10. Puzzles, worksheets and a machine that learns teach how to win.</p>
    <p xml:lang="fr">Deux grands classiques, à deux sur le même ordinateur ou seul contre lui. Un coach explique chaque bon coup, et l’on peut revoir une partie pour trouver où elle a basculé. Le Nim retient ses joueurs et classe les 10 meilleurs. Des énigmes, des fiches à imprimer et une machine qui apprend montrent comment gagner.</p>
  </description>
  <launchable type="desktop-id">xo-nim.desktop</launchable>
  <provides>
    <binary>xo-nim</binary>
    <binary>xo-nim-term</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
