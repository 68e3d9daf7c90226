format: 1
title: {en: Two Unity scripts at time scale 0, zh: 时间缩放 0 下的两个 Unity 脚本}
duration: 0.9s
fps: 60
timeScale: 0
lanes:
  - id: compensator
    label: {en: Compensator, zh: 补偿器}
    script:
      name: Hero.cs
      keys: []
      shows: [transform.position.x, transform.position.y, peak]
      source: |
        using UnityEngine;

        public class Hero : MonoBehaviour {
          const float STEP = 0.02f;
          float acc, peak;

          void FixedUpdate() {
            float h = STEP /
              Mathf.Max(Time.timeScale, 0.0001f);
            acc += Time.unscaledDeltaTime;
            for (int n = 0; n < 4 && acc >= h; n++) {
              Physics.Simulate(h);
              acc -= h;
            }
          }

          void Start() {
            Physics.simulationMode = SimulationMode.Script;
            Physics.gravity = new Vector3(0, -1800, 0);
            GetComponent<Rigidbody>().linearVelocity = new Vector3(260, 720, 0);
          }

          void LateUpdate() {
            peak = Mathf.Max(peak, transform.position.y);
          }
        }
  - id: unscaled
    label: {en: Unscaled time, zh: 未缩放时间}
    script:
      name: Hero.cs
      keys: []
      shows: [transform.position.x, transform.position.y, peak]
      source: |
        using UnityEngine;

        public class Hero : MonoBehaviour {
          const float STEP = 0.02f;
          float acc, peak;

          void Update() {
            acc += Mathf.Min(
              Time.unscaledDeltaTime, 0.25f);
            while (acc >= STEP) {
              Physics.Simulate(STEP);
              acc -= STEP;
            }
          }

          void Start() {
            Physics.simulationMode = SimulationMode.Script;
            Physics.gravity = new Vector3(0, -1800, 0);
            GetComponent<Rigidbody>().linearVelocity = new Vector3(260, 720, 0);
          }

          void LateUpdate() {
            peak = Mathf.Max(peak, transform.position.y);
          }
        }
scenery:
  - {is: bounds, width: 240, height: 150}
  - {is: ground}
  - {is: coin, x: 104, y: 136, when: peak < 136}
  - {is: block, x: x, y: y}
  - is: fault
    when: real > 0.6 && x == 0
    text: {en: never moves, zh: 一动不动}
  - is: fault
    when: real > 0.6 && peak < 136
    text: {en: "peaks at {peak} px", zh: "只跳了 {peak} px"}
  - is: success
    when: peak >= 136 && real > 0.4
    text: {en: "peaks at {peak} px", zh: "跳了 {peak} px"}
