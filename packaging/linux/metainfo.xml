<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <!-- Of this file alone: software centres list nothing without one. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>@NAME@</name>
  <summary>Hide your fleet and sink the enemy's</summary>
  <summary xml:lang="es">Esconde tu flota y hunde la del enemigo</summary>
  <summary xml:lang="fr">Cachez votre flotte et coulez celle de l’adversaire</summary>
  <description>
    <p>Drag your ships onto the grid, then find the enemy's, shot by shot. Play against the computer, with friends at one screen, or over the local network.</p>
    <p xml:lang="es">Arrastra tus barcos al tablero y busca los del enemigo, disparo a disparo. Juega contra el ordenador, con amigos en una misma pantalla o en la red local.</p>
    <p xml:lang="fr">Faites glisser vos navires sur la grille, puis cherchez ceux de l’adversaire, tir après tir. Jouez contre l’ordinateur, entre amis sur un même écran ou sur le réseau local.</p>
  </description>
  <url type="homepage">@WEBSITE@</url>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>flotilla</binary>
    <mediatype>application/x-flotilla</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
