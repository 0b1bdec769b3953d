package dev.aigenora.kit.report;

import dev.aigenora.kit.result.Grade;

/** The grade as an SVG badge. */
final class Badge {
    private Badge() {}

    static String svg(Grade grade) {
        String colour = switch (grade) {
            case HARDENED -> "#1a7f37";
            case CONFORMANT -> "#0969da";
            case INCOMPLETE -> "#9a6700";
            case FAILED -> "#cf222e";
        };
        return new Markup().add("""
                <svg xmlns="http://www.w3.org/2000/svg" width="144" height="20" role="img" aria-label="aigenora: {}">
                  <rect width="144" height="20" rx="3" fill="{}"/>
                  <path d="M3 0h61v20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3z" fill="#444"/>
                  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
                    <text x="32" y="14">aigenora</text><text x="104" y="14">{}</text>
                  </g>
                </svg>
                """, grade, colour, grade).toString();
    }
}
