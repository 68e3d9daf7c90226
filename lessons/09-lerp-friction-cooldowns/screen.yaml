format: 1
title: {en: Through the camera, zh: 相机里的画面}
scene: run
duration: 3s
view: player
fps: 18
params: {speed: 450}
lanes:
  - id: linear
    label: {en: Times dt, zh: 乘以 dt}
    rule: |
      hero += speed * dt
      x = lerp(x, hero, 36 * dt)
      x = clamp(x, hero - 100, hero + 100)
  - id: power
    label: {en: Power, zh: 乘方}
    rule: |
      hero += speed * dt
      x = lerp(x, hero, 1 - pow(0.4, dt * 60))
      x = clamp(x, hero - 100, hero + 100)
scenery:
  - {is: ground}
  - {is: camera, x: x, hero: hero, width: 200}
  - {is: fault, when: x > hero + 3, text: {en: overshoots the hero, zh: 冲到了主角前面}}
  - {is: success, when: t > 0 && t < 0.1, text: {en: follows evenly, zh: 跟得平稳}}
