format: 1
title: {en: A camera that follows, zh: 跟随相机}
scene: free
duration: 1s
watch: x
rule: |
  x = lerp(x, 100, 0.03)
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at144, label: 144 FPS, fps: 144}
scenery:
  - {is: bounds, x: -40, width: 180, height: 100}
  - {is: ground}
  - {is: camera, x: x, hero: 100, width: 70}
  - is: fault
    when: x > expected + 3
    text: {en: "catches up too soon", zh: "追得太快"}
  - is: fault
    when: x < expected - 3
    text: {en: "lags behind", zh: "跟不上"}
