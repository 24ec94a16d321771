<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-skillwright-replay">
    <comment>Skillwright replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="skillwright"/>
    <glob pattern="*.swreplay"/>
  </mime-type>
</mime-info>
