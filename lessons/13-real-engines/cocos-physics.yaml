format: 1
title: {en: Cocos physics on a slow phone, zh: 慢手机上的 Cocos 物理}
scene: run
duration: 2s
loop: cocos
callback: fixed
lanes:
  - {id: at-60, label: 60 FPS, fps: 60}
  - {id: at-30, label: 30 FPS, fps: 30}
