format: 1
title: {en: Repair the camera, zh: 修好相机}
scene: free
duration: 1s
view: curve
fps: 20
rule: |
  start { y = 100 }
  x = lerp(x, 400, 0.05)
  y *= 0.96
lanes:
  - {id: camera, label: {en: Your camera, zh: 你的相机}}
scenery:
  - {is: bounds, x: -110, width: 620, height: 100}
  - {is: ground}
  - {is: camera, x: x, hero: 400, width: 200}
  - is: fault
    when: x > expected + 20
    text: {en: "catches up too soon", zh: "追得太快"}
  - is: fault
    when: x < expected - 20
    text: {en: "lags behind", zh: "跟不上"}
