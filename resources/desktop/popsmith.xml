<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-popsmith">
    <comment>Popsmith level pack</comment>
    <comment xml:lang="zh_CN">Popsmith 关卡包</comment>
    <sub-class-of type="application/json"/>
    <icon name="popsmith"/>
    <glob pattern="*.popsmith"/>
  </mime-type>
</mime-info>
