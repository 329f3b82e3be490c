"""From HTML to PDFs: laid out by WeasyPrint, then put on sheets and bound with pypdf."""
