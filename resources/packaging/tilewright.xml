<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tilewright-map">
    <comment>Tilewright map</comment>
    <comment xml:lang="de">Tilewright-Karte</comment>
    <comment xml:lang="zh_CN">Tilewright 地图</comment>
    <sub-class-of type="application/json"/>
    <icon name="tilewright"/>
    <glob pattern="*.twmap"/>
  </mime-type>
</mime-info>
