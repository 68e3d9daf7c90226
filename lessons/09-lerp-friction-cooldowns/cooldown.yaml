format: 1
title: {en: A gun with a cooldown, zh: 带冷却的枪}
scene: free
duration: 2s
watch: shots
designFps: 1000
rule: |
  start { wait = 0.01 }
  wait -= dt
  if (wait <= 0) {shots++; wait = 0.05}
lanes:
  - {id: at25, label: 25 FPS, fps: 25}
  - {id: at100, label: 100 FPS, fps: 100}
scenery:
  - {is: bounds, width: 640, height: 100}
  - {is: ground}
  - {is: turret, count: shots, speed: 270}
  - is: fault
    when: shots < (t - 0.01) / 0.05 - 1.5
    text: {en: "fires {shots} shots, not {ceil((t - 0.01) / 0.05)}", zh: "只打出 {shots} 发，本应 {ceil((t - 0.01) / 0.05)} 发"}
  - is: success
    when: shots > 0
    text: {en: "fires all {shots} shots", zh: "{shots} 发一发不少"}
