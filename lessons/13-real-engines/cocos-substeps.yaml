format: 1
title: {en: With maxSubSteps at 4, zh: maxSubSteps 设为 4}
scene: run
duration: 2s
loop: cocos
callback: fixed
engine: {maxSubSteps: 4}
lanes:
  - {id: at-60, label: 60 FPS, fps: 60}
  - {id: at-30, label: 30 FPS, fps: 30}
