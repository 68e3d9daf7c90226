format: 1
title: {en: A camera script, zh: 相机脚本}
scene: free
duration: 1s
layout: rows
lanes:
  - {id: slow, label: 30 FPS, fps: 30}
  - {id: usual, label: 60 FPS, fps: 60}
  - {id: fast, label: 144 FPS, fps: 144}
scenery:
  - {is: bounds, x: -120, width: 540, height: 100}
  - {is: ground}
  - {is: camera, x: x, hero: 300, width: 210}
  - is: fault
    when: x > 300 * (1 - pow(0.97, 60 * t)) + 9
    text: {en: catches up too soon, zh: 追得太快}
  - is: fault
    when: x < 300 * (1 - pow(0.97, 60 * t)) - 9
    text: {en: lags behind, zh: 跟不上}
  - is: success
    when: t > 0.2
    text: {en: follows as designed, zh: 跟得正好}
