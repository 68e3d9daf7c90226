format: 1
title: {en: Gravity per second, zh: 按秒计的重力}
scene: jump
duration: 1.5s
layout: columns
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
scenery:
  - {is: bounds, width: 400, height: 160}
  - {is: ground}
  - {is: block, x: x, y: y}
  - is: success
    when: t > 0
    text: {en: about the same jump, zh: 跳得差不多}
