format: 1
title: {en: A thruster, zh: 推进器}
scene: free
duration: 1s
watch: vx
rule: |
  down = t < 0.5
  if (down) vx += 10
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
scenery:
  - {is: bounds, width: 620, height: 100}
  - {is: ground}
  - {is: bar, value: vx, max: 600, x: 140, width: 480}
  - {is: key, on: down}
  - {is: block, x: 95, on: down}
  - is: fault
    when: vx > 1.15 * expected + 12
    text: {en: "gets {vx / expected}× too fast", zh: "速度加到了 {vx / expected} 倍"}
  - is: fault
    when: 1.15 * vx + 12 < expected
    text: {en: "gets only {100 * vx / expected}% of the speed", zh: "速度只加到 {100 * vx / expected}%"}
