<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour">
    <comment>Parlour pack</comment>
    <comment xml:lang="de">Parlour-Paket</comment>
    <comment xml:lang="es">Paquete de Parlour</comment>
    <comment xml:lang="fr">Pack Parlour</comment>
    <sub-class-of type="application/zip"/>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
  </mime-type>
</mime-info>
